package acrecall.cli.vtank;

import acrecall.cli.terminal.Terminal;
import acrecall.codec.Hex;
import acrecall.plugin.Place;
import acrecall.plugin.Route;
import acrecall.text.NumberText;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Prints a route. */
record RouteListing(Route route) {
  void print(Terminal terminal, boolean json) {
    FileSummary summary = new FileSummary(route.file(), route.waypoints().size(), route.warnings());
    if (json) {
      terminal.json(
          out -> {
            summary.write(out, "route");
            write(out);
          });
    } else {
      summary.print(terminal, describe());
    }
  }

  private String describe() {
    if (route.kind() == Route.RouteKind.FOLLOW) {
      return "a route that follows " + route.leaderName();
    }
    String kinds =
        route.waypoints().stream()
            .collect(
                Collectors.groupingBy(Route.Waypoint::kind, TreeMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .map(each -> FileSummary.word(each.getKey()) + " " + each.getValue())
            .collect(Collectors.joining(", "));
    String kind = route.kind() == Route.RouteKind.ONCE ? "one-way" : FileSummary.word(route.kind());
    return "a "
        + kind
        + " route of "
        + NumberText.count(route.waypoints().size(), "waypoint")
        + (kinds.isEmpty() ? "" : " (" + kinds + ")");
  }

  private void write(JsonGenerator out) throws IOException {
    out.writeStringField("kind", FileSummary.word(route.kind()));
    out.writeStringField(
        "leader", route.kind() == Route.RouteKind.FOLLOW ? route.leaderName() : null);
    out.writeArrayFieldStart("waypoints");
    for (Route.Waypoint waypoint : route.waypoints()) {
      Place place = waypoint.place();
      out.writeStartObject();
      out.writeStringField("kind", FileSummary.word(waypoint.kind()));
      out.writeStringField("cell", Hex.of((int) place.cell()));
      out.writeNumberField("x", (float) place.x());
      out.writeNumberField("y", (float) place.y());
      out.writeNumberField("z", (float) place.z());
      out.writeStringField("text", waypoint.text());
      out.writeEndObject();
    }
    out.writeEndArray();
  }
}
