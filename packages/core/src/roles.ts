/** The role of a span that is no argument. It is column 0 of every score array. */
export const NULL_ROLE = '∅';

const PROPBANK_ROLE = /^((?:[CR]-)*)A(?:RG)?([0-9A]|M)(-[A-Z]+)?$/i;

/** Spells a PropBank role as records do: `A0` is `ARG0`, `r-am-tmp` is `R-ARGM-TMP`. Others stay. */
export function canonicalRole(role: string): string {
  const match = PROPBANK_ROLE.exec(role);
  if (!match) return role;
  const [, prefix, number, suffix = ''] = match;
  // A user's own role may be "Am" or "Aa".
  if (/^A[AM]$/i.test(role) && role !== role.toUpperCase()) return role;
  return `${prefix}ARG${number}${suffix}`.toUpperCase();
}

/** Spells a PropBank role as the CoNLL-2005 and 2009 files do: `A0`, `R-AM-TMP`. */
export function shortRole(role: string): string {
  return PROPBANK_ROLE.test(role) ? role.replace('ARG', 'A') : role;
}

/** The role that `C-X` continues or `R-X` refers to; any other role is its own base. */
export function baseRole(role: string): string {
  return role[1] === '-' ? role.replace(/^[CR]-(?=.)/, '') : role;
}

/** Whether the role is one of `ARG0` to `ARG5` and `ARGA`. */
export function isNumberedRole(role: string): boolean {
  return /^ARG[0-5A]$/.test(role);
}
