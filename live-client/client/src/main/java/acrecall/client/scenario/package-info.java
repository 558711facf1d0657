/** Scripted players. They see the world and give commands, like anyone else. */
@NullMarked
package acrecall.client.scenario;

import org.jspecify.annotations.NullMarked;
