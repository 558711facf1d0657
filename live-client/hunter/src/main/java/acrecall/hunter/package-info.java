/** The built-in hunter. It uses the plugin API alone. Start at {@link acrecall.hunter.Hunter}. */
package acrecall.hunter;
