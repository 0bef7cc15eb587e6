/** WCAG's relative luminance, of channels from 0 to 255. */
export function luminance(colour: number[]) {
  const linear = (share: number) =>
    share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  return [0.2126, 0.7152, 0.0722].reduce(
    (sum, weight, at) => sum + weight * linear(colour[at]! / 255),
    0,
  );
}

export function contrast(one: number[], other: number[]) {
  const lights = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...lights) / Math.min(...lights);
}
