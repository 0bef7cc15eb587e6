import { changeSetting, fullyLoaded } from './support/access';
import { expect, savedAt, test as base } from './support/fixtures';
import { actAsIphone } from './support/ios-device';

const test = base.extend<{
  iphone: Awaited<ReturnType<typeof actAsIphone>>;
  swipeUntilHeard: () => Promise<void>;
}>({
  iphone: async ({ page }, use) => use(await actAsIphone(page)),
  swipeUntilHeard: ({ iphone, game, finger }, use) =>
    use(async () => {
      await iphone.letTapExpire();
      const before = await iphone.read('heard');
      const swipe = () => game.play(1, (direction) => finger.swipe(direction));
      await expect.poll(() => swipe().then(() => iphone.read('heard'))).toBeGreaterThan(before);
    }),
});

const ROOMY = { size: '8x8' };

test.describe('sound', () => {
  test('a tap before the lazy chunks have come lets later swipes be heard', async ({
    page,
    game,
    iphone,
    swipeUntilHeard,
  }) => {
    let deliver = () => {};
    const delivered = new Promise<void>((resolve) => (deliver = resolve));
    await page.route('**/assets/*', (route) => delivered.then(() => route.continue()));
    await game.open(ROOMY);
    await iphone.tap();
    await expect.poll(iphone.audible).toBe(true);
    await iphone.letTapExpire();
    deliver();
    await fullyLoaded(page);
    await swipeUntilHeard();
  });

  test('after silent swipes, a tap starts it', async ({
    page,
    game,
    finger,
    iphone,
    swipeUntilHeard,
  }) => {
    await game.open(ROOMY);
    await fullyLoaded(page);
    await game.play(3, (direction) => finger.swipe(direction));
    expect(await iphone.audible()).toBe(false);
    await iphone.tap();
    await expect.poll(iphone.audible).toBe(true);
    await swipeUntilHeard();
  });

  test('it is back after the background without a tap, where a restart mends it', async ({
    game,
    iphone,
    swipeUntilHeard,
  }) => {
    await game.open(ROOMY);
    await game.play(1);
    await fullyLoaded(game.page);
    await game.play(1);
    await expect.poll(iphone.audible).toBe(true);
    await iphone.letTapExpire();
    await iphone.leaveAndReturn('until restarted');
    await swipeUntilHeard();
    expect(await iphone.read('contexts.length')).toBe(1);
  });

  for (const when of ['at once', 'later']) {
    test(`a context that stays dead is replaced, given a tap ${when}`, async ({
      game,
      iphone,
      swipeUntilHeard,
    }) => {
      await game.open(ROOMY);
      await fullyLoaded(game.page);
      await game.play(1);
      await expect.poll(iphone.audible).toBe(true);
      await iphone.letTapExpire();
      await iphone.leaveAndReturn('for good');
      if (when === 'later') await expect.poll(() => iphone.read('contexts.length')).toBe(2);
      await iphone.tap();
      await expect.poll(iphone.audible).toBe(true);
      await swipeUntilHeard();
      expect(await iphone.read('contexts.map((it) => it.state)')).toEqual(['closed', 'running']);
    });
  }

  test('while it is off no device is opened, and the tap that turns it on counts', async ({
    page,
    game,
    iphone,
  }) => {
    await game.open();
    await changeSetting(page, 'sound', false);
    await page.reload();
    await fullyLoaded(page);
    await iphone.tap();
    await game.play(3);
    await savedAt(page, 3);
    await page.goto('#/settings');
    const sound = page.getByLabel('Sound');
    await expect(sound).not.toBeChecked();
    expect(await iphone.read('contexts.length')).toBe(0);
    await sound.tap();
    await expect.poll(iphone.audible).toBe(true);
  });

  test('the device is opened only once the first move is saved', async ({ page, game, iphone }) => {
    await page.clock.install();
    await game.open({ board: '0,2,0/0,0,0/0,0,0' });
    await fullyLoaded(page);
    await savedAt(page, 0);
    // The wait for a save has a limit, which a slow machine must not reach here.
    await page.clock.pauseAt(Date.now() + 600_000);
    // A transaction that stays busy holds up the app's.
    await page.evaluate(`new Promise((resolve) => {
      indexedDB.open('pocket-tiles').onsuccess = ({ target }) => {
        const store = target.result.transaction('records', 'readwrite').objectStore('records');
        const hold = () => window.released || (store.get('').onsuccess = hold);
        hold();
        resolve();
      };
    })`);
    await game.play(1);
    await page.clock.runFor(100);
    expect(await iphone.read('contexts.length')).toBe(0);
    await page.evaluate('window.released = true');
    await expect.poll(iphone.audible).toBe(true);
  });
});

test('a wake lock that was refused or taken back is asked for again at a tap', async ({
  page,
  iphone,
}) => {
  await page.goto('#/blocks?queue=TTTT');
  await expect.poll(() => iphone.read('refusals')).toBe(1);
  await iphone.tap();
  await expect.poll(iphone.heldLocks).toBe(1);

  await iphone.read('locks[0].release()');
  await iphone.tap();
  await expect.poll(iphone.heldLocks).toBe(1);

  await iphone.tap();
  await page.getByRole('button', { name: 'Pause' }).tap();
  await expect.poll(iphone.heldLocks).toBe(0);
  expect(await iphone.read('locks.length'), 'a held lock is left alone').toBe(2);
});
