import { expect, expectPlaying, status, test } from './support/index.ts';

test.use({ isPainted: false });

test("the owner's link signs in, and leaves the address bar", async ({ page, server, errors }) => {
  errors.allow(/401/);
  await page.goto(`${server.url}/#owner=wrong`);
  await expect(page.getByRole('alert')).toContainText('did not work');

  await page.goto(server.output.match(/http\S+#owner=\S+/)[0]);
  await expect(page.getByRole('link', { name: 'Metrics' })).toBeVisible();
  expect(page.url()).toBe(`${server.url}/`);
  expect(await page.evaluate('document.cookie')).toBe('');
  await page.getByRole('link', { name: 'Metrics' }).click();
  await expect(page.locator('body')).toContainText('tickwork_rooms 0');
});

test('an open room appears by itself, and leads into the match', async ({ page, server, newPlayer }) => {
  await page.goto(server.url);
  await expect(page.getByText('No open rooms yet')).toBeVisible();
  const first = await newPlayer();
  await first.goto(`${server.url}/starter`);
  await page.locator('#rooms').getByRole('link').click();
  await expectPlaying(page, { net: 'server', players: 2 });
});

test('a code joins as it was heard, and so does a pasted link', async ({ page, server, newPlayer }) => {
  await page.goto(server.url);
  await page.locator('a[href="starter/#room=new"]').click();
  await expectPlaying(page, { net: 'server' });
  const { room } = await status(page);
  for (const typed of [` ${room.toUpperCase().replaceAll('-', ' ')} `, page.url()]) {
    const friend = await newPlayer();
    await friend.goto(server.url);
    await friend.getByLabel('Room code').fill('no such room');
    await friend.getByRole('button', { name: 'Join' }).click();
    await expect(friend.getByText('No room has that code')).toBeVisible();
    await friend.getByLabel('Room code').fill(typed);
    await friend.getByRole('button', { name: 'Join' }).click();
    await friend.waitForURL(/starter/);
    await expectPlaying(friend, { room });
  }
});

test('the hub fits a phone, and says when the server is gone', async ({ server, newPlayer, errors }) => {
  errors.allow(/ERR_CONNECTION|ERR_EMPTY_RESPONSE/);
  const phone = await newPlayer({ viewport: { width: 320, height: 640 } });
  await phone.goto(server.url);
  expect(await phone.evaluate('document.documentElement.scrollWidth')).toBe(320);
  await server.stop();
  await expect(phone.getByRole('status')).toContainText('not answering');
});
