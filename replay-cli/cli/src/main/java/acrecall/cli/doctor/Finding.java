package acrecall.cli.doctor;

import org.jspecify.annotations.Nullable;

/**
 * The result of one check.
 *
 * @param advice what its lack prevents and what to do, or null if it is there
 */
record Finding(String name, String detail, @Nullable String advice) {}
