import { Link, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../base/controls/button.tsx';
import { useDocument } from './parsed-document.ts';
import { takeOffers } from './take-offers.ts';
import { declineOffer } from './use-offers.ts';

/** The things that the text names and has not linked: those that the game has, and those that it could have. */
export function OffersBar(): ReactNode {
  const { offers } = useDocument();
  return [true, false].map((isInGame) => {
    const found = offers.filter(({ file }) => Boolean(file) === isInGame).map(({ finding }) => finding);
    const [verb, Icon, title] = isInGame ? ['Link', Link, 'Not linked yet'] : ['Add', Plus, 'Not in the game yet'];
    return (
      found.length > 0 && (
        <section key={verb} className="design-offers" aria-label={title}>
          <h2 className="caption">{title}</h2>
          <div className="scrolls">
            {found.map(({ name, kind, span }) => (
              <span key={span.start} className="design-offer">
                <button aria-label={`${verb} ${name}`} onClick={() => takeOffers([name])}>
                  <Icon size={13} /> {name} <span className="muted">{kind}</span>
                </button>
                <Button icon={X} label={`Stop offering ${name}`} onClick={() => declineOffer(name)} />
              </span>
            ))}
          </div>
          {found.length > 1 && (
            <Button
              label={`${verb} all ${found.length}`}
              look="outline"
              onClick={() => takeOffers(found.map(({ name }) => name))}
            />
          )}
        </section>
      )
    );
  });
}
