export type Direction = 'left' | 'up' | 'right' | 'down';
