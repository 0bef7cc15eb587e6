// The position editor's tools.
export const MIRROR = 'M12 3v2m0 4v2m0 4v2m0 3v1M8 7v10H3zm8 0v10h5z';
export const TURN = 'M20 4v5h-5m4.5 0A8 8 0 1 0 20 14';
export const COPY = 'M9 9h11v12H9zm-3 6H4V3h11v3';
export const ERASER = 'M9 20l-5-5L15 4l6 6-10 10zm0 0h11M9 10l6 6';
export const PENCIL = 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4';
