import { SendHorizontal } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { type Lobby, type LobbyState, onSubmit } from '../client/index.ts';
import { isTyping, worksWidget } from '../client/input/focus.ts';
import type { Schema } from '../sim/index.ts';
import { useLobby } from './hooks.ts';
import { Button, Problem } from './widgets.tsx';

/** Where `lobby.say` cuts a message. */
const MAX_LENGTH = 300;
/** A reader this near the end has not scrolled up. Zoom leaves fractions of a pixel. */
const END_SLACK_PX = 8;

interface ChatProps<S extends Schema> {
  lobby: Lobby<S>;
  /** A `KeyboardEvent.code` that goes to the field. With one, sending gives the keys back to the game. */
  hotkey?: string;
}

/** A room's chat, to lay over a match. */
export function Chat<S extends Schema>({ lobby, hotkey }: ChatProps<S>): ReactNode {
  const { problem } = useLobby(lobby);
  return (
    <section className="tickwork-ui tickwork-chat" aria-label="Chat">
      <Conversation lobby={lobby} hotkey={hotkey} />
      <Problem text={problem} />
    </section>
  );
}

export function Conversation<S extends Schema>({ lobby, hotkey }: ChatProps<S>): ReactNode {
  const { chat, me } = useLobby(lobby);
  return (
    <>
      <Log chat={chat} me={me} />
      <Composer hotkey={hotkey} isMuted={me?.isMuted === true} onSay={(text) => lobby.say(text)} />
    </>
  );
}

function Log({ chat, me }: Pick<LobbyState, 'chat' | 'me'>): ReactNode {
  const log = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const newest = chat.at(-1);
  const ownId = me?.id;

  useLayoutEffect(() => {
    if (isFollowing.current || newest?.member === ownId) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [newest, ownId]);

  return (
    <div
      ref={log}
      className="tickwork-log"
      role="log"
      aria-label="Messages"
      aria-live="polite"
      tabIndex={newest ? 0 : undefined}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        isFollowing.current = scrollHeight - scrollTop - clientHeight <= END_SLACK_PX;
      }}
    >
      {chat.map(({ id, member, name, text }) => (
        <p key={id} data-own={member === ownId}>
          <bdi className="tickwork-speaker">{name}</bdi> <bdi>{text}</bdi>
        </p>
      ))}
    </div>
  );
}

interface ComposerProps {
  hotkey: string | undefined;
  isMuted: boolean;
  onSay(text: string): void;
}

function Composer({ hotkey, isMuted, onSay }: ComposerProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const hint = hotkey ? ` (${hotkey.replace(/^(Key|Digit)/, '')})` : '';
  const send = (): void => {
    const input = field.current as HTMLInputElement;
    if (input.value.trim()) onSay(input.value);
    input.value = '';
    if (hotkey) input.blur();
  };

  const submitted = useEffectEvent(send);
  useEffect(() => onSubmit(field.current as HTMLInputElement, () => submitted()), []);

  useEffect(() => {
    if (!hotkey) return;
    const open = (event: KeyboardEvent): void => {
      const isChord = event.ctrlKey || event.metaKey;
      if (event.code !== hotkey || event.repeat || isChord || isTyping(event) || worksWidget(event)) return;
      event.preventDefault();
      field.current?.focus();
    };
    addEventListener('keydown', open);
    return () => removeEventListener('keydown', open);
  }, [hotkey]);

  return (
    <div className="tickwork-row">
      <input
        ref={field}
        aria-label="Message"
        placeholder={isMuted ? 'The host has muted you' : `Say something${hint}`}
        readOnly={isMuted}
        maxLength={MAX_LENGTH}
        autoComplete="off"
        enterKeyHint="send"
        onKeyDown={({ key, currentTarget, nativeEvent }) => {
          if (key === 'Escape' && !nativeEvent.isComposing) currentTarget.blur();
        }}
      />
      <Button icon={SendHorizontal} label="Send" title="Send (Enter)" disabled={isMuted} onClick={send} />
    </div>
  );
}
