const LABEL = "[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?";
const DOMAIN = `${LABEL}(\\.${LABEL})*`;

export const DNS_LABEL = new RegExp(`^${LABEL}$`);
export const DOMAIN_OR_WILDCARD = new RegExp(`^(\\*\\.)?${DOMAIN}$`);

const WHOLE_DOMAIN = new RegExp(`^${DOMAIN}$`);
export const isDomain = (text: string) => text.length <= 253 && WHOLE_DOMAIN.test(text);
