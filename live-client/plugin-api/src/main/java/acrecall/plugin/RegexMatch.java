package acrecall.plugin;

import java.util.List;
import java.util.Map;

/**
 * What a regular expression matched, and the text before and after that.
 *
 * @param groups from group 1 on, with the named ones last; one that took no part is empty
 */
public record RegexMatch(
    String text, String before, String after, List<String> groups, Map<String, String> named) {}
