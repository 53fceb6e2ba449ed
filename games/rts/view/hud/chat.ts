import { onSubmit } from 'tickwork/client';
import { el, show } from 'tickwork/dom';
import { NONE } from 'tickwork/sim';
import { realmOf } from '../../sim/questions.ts';
import type { GameRoom } from '../shell/match.ts';
import type { Session } from '../shell/session.ts';
import { inColourOf } from './realms.ts';

/** What is said joins the other messages. While the field is open, the old ones show again. */
export function createChat(session: Session, { lobby }: GameRoom): { field: HTMLElement; open(): void } {
  const { messages } = session;
  const field = el('input', {
    'aria-label': 'Message',
    placeholder: 'Say to everyone',
    maxlength: '300',
    autocomplete: 'off',
    enterkeyhint: 'send',
    hidden: '',
  });
  field.onblur = () => show(field, false);
  field.onkeydown = ({ key, isComposing }) => {
    if (key === 'Escape' && !isComposing) field.blur();
  };
  onSubmit(field, (text) => {
    if (text.trim()) lobby.say(text);
    field.value = '';
    field.blur();
  });

  let heard = lobby.state;
  session.atEnd(
    lobby.subscribe(() => {
      const { chat, members, problem } = lobby.state;
      for (const { member, name, text } of chat.filter((message) => !heard.chat.includes(message))) {
        const realm = realmOf(session.view, members.find(({ id }) => id === member)?.player ?? NONE);
        const speaker = el('bdi', 'speaker', name);
        messages.tell(
          'chat',
          realm === NONE ? speaker : inColourOf(realm, speaker),
          ' ',
          el('bdi', {}, text),
        );
        session.cue('chat');
      }
      if (problem && problem !== heard.problem) session.complain(problem);
      heard = lobby.state;
    }),
  );
  return {
    field,
    open() {
      show(field, true);
      field.focus();
      messages.log.scrollTop = messages.log.scrollHeight;
    },
  };
}
