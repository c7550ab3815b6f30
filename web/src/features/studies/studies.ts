import { AEAD_ANOVA } from './aead-anova/study.ts';
import { AEAD_SPEED } from './aead-speed/study.ts';
import { AES_MODES } from './aes-modes/study.ts';
import { GSCM } from './gscm/study.ts';
import { OPENSSL_CIPHERS } from './openssl-ciphers/study.ts';
import type { Study } from './study.ts';

export const STUDIES: Study[] = [AEAD_ANOVA, OPENSSL_CIPHERS, AES_MODES, AEAD_SPEED, GSCM];
