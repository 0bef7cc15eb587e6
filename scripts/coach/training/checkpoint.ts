import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** What training changes: views of one block of memory, which is also the checkpoint's format. */
export interface Model {
  readonly bytes: Uint8Array;
  readonly weights: Int32Array;
  readonly errors: Int32Array;
}

export function createModel(size: number): Model {
  const numbers = new Int32Array(3 * size);
  return {
    bytes: new Uint8Array(numbers.buffer),
    errors: numbers.subarray(0, 2 * size),
    weights: numbers.subarray(2 * size),
  };
}

export function saveCheckpoint(file: string, { bytes }: Model): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.part`, bytes);
  renameSync(`${file}.part`, file);
}

export function loadCheckpoint(file: string, size: number): Model {
  const model = createModel(size);
  const bytes = readFileSync(file);
  if (bytes.length !== model.bytes.length) throw new Error(`${file} is for another network`);
  model.bytes.set(bytes);
  return model;
}
