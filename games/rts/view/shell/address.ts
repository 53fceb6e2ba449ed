// The page's settings follow the # in its address, as in #room=new&view=2d.
import { address } from 'tickwork/dom';

/** The one of `names` that the address gives, or else `usual`, or else the first. */
export function nameInAddress<Name extends string>(key: string, names: readonly Name[], usual = ''): Name {
  const asked = address().get(key) ?? usual;
  return names.find((name) => name === asked) ?? names[0];
}

/** The attributes of a link to the gallery. It opens in a tab of its own, so that a match or a lobby goes on. */
export const galleryLink = (faction: string) => ({
  href: `#mode=gallery&faction=${faction}`,
  target: '_blank',
});
