import { fail, ok, type Result } from '../engine/result';
import type { FileProblem } from '../i18n/file-problems';
import { LARGEST_BACKUP_MB } from '../storage/backup/backup';

export const LARGEST_FILE_MB = LARGEST_BACKUP_MB;

/** Our files begin with ASCII, so UTF-16 without a byte-order mark shows as a zero byte. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

/** A file's text, however an editor last encoded it, or in the `encoding` that its format sets. */
export async function readText(
  file: Blob,
  encoding?: string,
): Promise<Result<string, FileProblem>> {
  if (file.size > LARGEST_FILE_MB * 2 ** 20)
    return fail({ code: 'file-too-large', limitMb: LARGEST_FILE_MB });
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return fail({ code: 'file-unreadable' });
  const bytes = new Uint8Array(buffer);
  try {
    const text = new TextDecoder(encoding ?? encodingOf(bytes), { fatal: true }).decode(bytes);
    return text.trim() ? ok(text) : fail({ code: 'file-empty' });
  } catch {
    return fail({ code: 'file-not-text' });
  }
}
