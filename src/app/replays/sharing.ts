import { html } from 'lit';
import { makeReplayFile, REPLAY_LINK } from '../../engine/replay/message';
import { msg, str } from '../../i18n/words';
import { canShare, copy, sendFile, share } from '../../platform/share';
import type { GameViews } from '../../ui/game-views';
import { openSheet } from '../../ui/modal-sheet';
import '../../ui/share-box';
import type { SharePayload } from '../../ui/share-box';
import { LONGEST_LINK } from '../navigation/links';
import type { Router } from '../navigation/router';

function payloadOf(text: string, data: ShareData): Omit<SharePayload, 'isLink'> {
  return {
    text,
    share: canShare(data) ? async () => (await share(data)) !== 'refused' : undefined,
    copy: () => copy(text),
  };
}

export function textPayload(text: string): SharePayload {
  return { ...payloadOf(text, { text }), isLink: false };
}

export function replayPayload(
  router: Router,
  views: GameViews,
  code: string,
  score: number,
): SharePayload {
  const url = router.addressOf(REPLAY_LINK + code);
  const title = msg(str`${score} in ${views.name()}. Can you beat it?`);
  const sendAsFile = async (): Promise<boolean> => {
    const name = `pocket-tiles-${views.profile.rules.game}-${score}.txt`;
    const file = new File([makeReplayFile(code)], name, { type: 'text/plain' });
    return (await sendFile(file, 'share', title)) !== 'refused';
  };
  const payload = { ...payloadOf(url, { title, url }), isLink: true, sendFile: sendAsFile };
  return url.length > LONGEST_LINK ? { ...payload, text: undefined } : payload;
}

export function openShareSheet(router: Router, payload: SharePayload): void {
  openSheet(
    router,
    () => msg('Share'),
    () => html`<share-box .payload=${payload}></share-box>`,
  );
}
