import { z } from 'zod';

// Before any schema loads: zod's probe for `eval` would break the content security policy.
z.config({ jitless: true });
