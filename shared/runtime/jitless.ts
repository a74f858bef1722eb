// Import this before any schema. Zod otherwise generates a parser for each one at first use, which pays off only after
// far more objects than a function parses: a warm one remembers what it has built.
import * as z from "zod";

z.config({ jitless: true });
