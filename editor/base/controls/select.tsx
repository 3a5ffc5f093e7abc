import type { ReactNode } from 'react';

interface ChoiceProps {
  label: string;
  value: string | undefined;
  options: readonly string[];
  /** What having no value is called. Without it, there must be one. */
  none?: string;
  onChange: (value: string | undefined) => void;
}

export function Select({ label, value, options, none, onChange }: ChoiceProps): ReactNode {
  return (
    <select aria-label={label} value={value ?? ''} onChange={(event) => onChange(event.target.value || undefined)}>
      {none !== undefined && <option value="">{none}</option>}
      {[...new Set(value ? [...options, value] : options)].map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
}
