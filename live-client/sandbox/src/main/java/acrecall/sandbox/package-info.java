/**
 * A stand-in for an ACE server, as a pure machine. It uses the protocol and never the core, so that
 * it cannot inherit the client's mistakes.
 */
@NullMarked
package acrecall.sandbox;

import org.jspecify.annotations.NullMarked;
