/** The usual spelling of a language's code: "ES" and "spa" give "es", and "pt_br" gives "pt-BR". */
export function standardLanguage(code: string): string {
  try {
    return Intl.getCanonicalLocales(code.trim().replaceAll('_', '-'))[0];
  } catch {
    return code.trim().toLowerCase();
  }
}
