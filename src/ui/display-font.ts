import address from '@fontsource/calistoga/files/calistoga-latin-400-normal.woff2';

/** scripts/build/inline-shell.ts declares the same face in the cached page. */
const DESCRIPTORS: FontFaceDescriptors = {
  // Its one weight stands for all, so that none is made bolder by smearing.
  weight: '1 999',
  // A system font's height, on its own baseline, so that text keeps its box when the font comes.
  ascentOverride: '88%',
  descentOverride: '18%',
  display: 'swap',
};

/** Brings the typeface of `--display-font` to a first visit. A launch from the cache has it already. */
export function loadDisplayFont(): void {
  if (document.fonts.size === 0)
    document.fonts.add(new FontFace('Calistoga', `url("${address}")`, DESCRIPTORS));
}
