import { groupBy } from '../../engine/statistics';
import { type Backup, type BackupGame, emptyBackup, LARGEST_BACKUP_MB, MOST_STEPS } from './backup';
import { measureRunLengths } from './run-length';

export interface Room {
  readonly bytes: number;
  readonly steps: number;
}

/** What an import takes, less a little for the file's own fields. */
const FILE_ROOM: Room = { bytes: LARGEST_BACKUP_MB * 2 ** 20 - 1000, steps: MOST_STEPS };

type Section = 'slots' | 'seeds' | 'records' | 'pins' | 'settings' | 'drills' | 'unreadable';

interface Field {
  readonly section: Section;
  readonly name: string;
  readonly value: unknown;
}

/** What must stay in one file: a game with its pointers and its pin, or any other field alone. */
interface Item {
  readonly game?: BackupGame;
  readonly fields: readonly Field[];
}

function fieldsOf(backup: Backup, ...sections: Section[]): Field[] {
  return sections.flatMap((section) =>
    Object.entries(backup[section]).map(([name, value]) => ({ section, name, value })),
  );
}

function itemsOf(backup: Backup): Item[] {
  const byGame = groupBy(fieldsOf(backup, 'slots', 'seeds', 'pins'), ({ section, name, value }) =>
    section === 'pins' ? name : value,
  );
  const games = (backup.games as BackupGame[]).map((game) => {
    const fields = byGame.get(game.info.id) ?? [];
    byGame.delete(game.info.id);
    return { game, fields };
  });
  const rest = [
    ...fieldsOf(backup, 'records', 'settings', 'drills', 'unreadable'),
    ...[...byGame.values()].flat(),
  ];
  return [...rest.map((field) => ({ fields: [field] })), ...games];
}

/** As few files as hold an exported backup. Each imports by itself, in any order. */
export function splitBackup(backup: Backup, room = FILE_ROOM): Backup[] {
  const encoder = new TextEncoder();
  let part = emptyBackup();
  let left = room;
  const parts = [part];
  for (const item of itemsOf(backup)) {
    const { game, fields } = item;
    const bytes = encoder.encode(JSON.stringify(item)).length;
    const steps = measureRunLengths(game?.inputs ?? '');
    // Only a damaged record can be larger than a file, and it must not make the rest unusable.
    if (bytes > room.bytes && fields[0]?.section === 'unreadable') continue;
    if (left !== room && (bytes > left.bytes || steps > left.steps)) {
      parts.push((part = emptyBackup()));
      left = room;
    }
    left = { bytes: left.bytes - bytes, steps: left.steps - steps };
    if (game) part.games.push(game);
    for (const { section, name, value } of fields) Reflect.set(part[section], name, value);
  }
  return parts.length === 1
    ? parts
    : parts.map((it, index) => ({ ...it, part: { number: index + 1, of: parts.length } }));
}
