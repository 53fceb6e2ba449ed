import { Check, Pencil } from 'lucide-react';
import { type ReactNode, useId, useRef } from 'react';
import type { Lobby } from '../../client/index.ts';
import { MAX_NAME_LENGTH } from '../../net/room/terms.ts';
import type { Schema } from '../../sim/index.ts';
import { useLobby } from '../hooks.ts';
import { Button } from '../widgets.tsx';

/** Lets the player change their name, unless it is their account's. */
export function OwnName<S extends Schema>({ lobby }: { lobby: Lobby<S> }): ReactNode {
  const { me } = useLobby(lobby);
  const formId = useId();
  const form = useRef<HTMLFormElement>(null);
  const field = useRef<HTMLInputElement>(null);
  if (!me || me.hasFixedName) return null;
  return (
    <>
      <Button icon={Pencil} look="quiet" label="Change your name" popoverTarget={formId} />
      <form
        ref={form}
        id={formId}
        className="tickwork-menu tickwork-rename"
        popover="auto"
        onToggle={({ newState }) => {
          if (newState === 'closed') return form.current?.reset();
          field.current?.focus();
          field.current?.select();
        }}
        onSubmit={(event) => {
          event.preventDefault();
          lobby.rename(field.current?.value ?? '');
          form.current?.hidePopover();
        }}
      >
        <div className="tickwork-row">
          <input ref={field} aria-label="Name" defaultValue={me.name} maxLength={MAX_NAME_LENGTH} required />
          <Button icon={Check} look="primary" label="Save name" type="submit" />
        </div>
      </form>
    </>
  );
}
