import { html } from 'lit';
import { isRecorded, type Replay } from '../../engine/replay/codec';
import { makeReplayFile, REPLAY_LINK } from '../../engine/replay/message';
import type { Summary } from '../../engine/rules';
import type { Outline } from '../../engine/statistics';
import { msg, str } from '../../i18n/words';
import { canShare, copy, sendFile, sendPicture, share } from '../../platform/share';
import { titleOf } from '../../ui/game-card';
import type { GameExport, GameViews } from '../../ui/game-views';
import { openSheet } from '../../ui/modal-sheet';
import { drawResult, type PictureWords } from '../../ui/result-picture';
import '../../ui/share-box';
import type { SharePayload } from '../../ui/share-box';
import { figureOf } from '../../ui/standing-words';
import { LONGEST_LINK, makeLink } from '../navigation/links';
import type { Router } from '../navigation/router';

interface Picture {
  readonly canvas: HTMLCanvasElement;
  readonly file: Promise<File>;
}

function wordsOf(views: GameViews, { info, summary }: Outline): PictureWords {
  return {
    title: titleOf(views, info.options, info.kind === 'daily'),
    figure: figureOf(views, { rules: views.profile.rules, info, summary }),
    detail: views.describe(summary),
  };
}

function pictureOf(views: GameViews, game: Outline): Picture {
  const canvas = drawResult(wordsOf(views, game), (context, side) =>
    views.drawBoard?.(context, game.state, side),
  );
  // Made now: a share sheet opens only within moments of its tap.
  const file = new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)).then(
    (blob) => new File([blob ?? ''], `pocket-tiles-${game.info.game}.png`, { type: 'image/png' }),
  );
  return { canvas, file };
}

/** `data` goes alone, or with the picture. Some apps drop a link's own field from beside a file. */
function payloadOf(text: string, data: ShareData, picture?: Picture): Omit<SharePayload, 'isLink'> {
  const caption = [data.title, text].filter(Boolean).join('\n');
  return {
    text,
    share: canShare(data) ? async () => (await share(data)) !== 'refused' : undefined,
    copy: () => copy(text),
    picture: picture && {
      canvas: picture.canvas,
      send: async () => (await sendPicture(await picture.file, caption)) !== 'refused',
    },
  };
}

export function resultPayload(lines: readonly string[], picture?: Picture): SharePayload {
  const text = lines.join('\n');
  return { ...payloadOf(text, { text }, picture), isLink: false };
}

/** Without `game`, which may have been deleted, there is no picture. */
export function dailyPayload(
  router: Router,
  views: GameViews,
  {
    date,
    summary,
    streak,
    game,
  }: { date: string; summary: Summary; streak: number; game: Outline | undefined },
): SharePayload {
  const lines = [
    msg(str`Pocket Tiles daily · ${views.name()} · ${date}`),
    msg(str`Score ${summary.score}`),
    views.describe(summary),
    ...(streak > 1 ? [msg(str`Streak: ${streak} days`)] : []),
    router.addressOf(makeLink(`daily/${views.profile.rules.game}`, { date })),
  ];
  return resultPayload(lines, game && pictureOf(views, game));
}

function otherFormatOf(format: GameExport | undefined, name: string): SharePayload['otherFormat'] {
  if (!format) return undefined;
  const send = async (): Promise<boolean> => {
    const file = new File([format.makeBytes()], `${name}.${format.extension}`, {
      type: 'application/octet-stream',
    });
    return (await sendFile(file, 'download')) !== 'refused';
  };
  return { label: format.label, note: format.note, send };
}

export function replayPayload(
  router: Router,
  views: GameViews,
  code: string,
  replay: Replay,
  game: Outline,
): SharePayload {
  const url = router.addressOf(REPLAY_LINK + code);
  const words = wordsOf(views, game);
  const title = isRecorded(replay)
    ? `${words.figure} · ${words.title}`
    : msg(str`${words.figure} in ${words.title}. Can you beat it?`);
  const name = `pocket-tiles-${game.info.game}-${game.summary.score}`;
  const sendAsFile = async (): Promise<boolean> => {
    const file = new File([makeReplayFile(code)], `${name}.txt`, { type: 'text/plain' });
    return (await sendFile(file, 'share', title)) !== 'refused';
  };
  const notation = views.notateReplay?.(replay);
  const payload = {
    ...payloadOf(url, { title, url }, pictureOf(views, game)),
    isLink: true,
    sendFile: sendAsFile,
    otherFormat: otherFormatOf(views.exportReplay?.(replay), name),
    notation: notation && { ...notation, copy },
  };
  return url.length > LONGEST_LINK ? { ...payload, text: undefined } : payload;
}

export function openShareSheet(router: Router, payload: SharePayload): void {
  openSheet(
    router,
    () => msg('Share'),
    () => html`<share-box .payload=${payload}></share-box>`,
  );
}
