/** @deprecated Use `./verify`. */
export { type Mark, type VerifiedReplay as Film, verifyReplay as develop } from './verify';
