/** @deprecated Use `Timeline`. */
export { Timeline as Pace } from './timeline';
