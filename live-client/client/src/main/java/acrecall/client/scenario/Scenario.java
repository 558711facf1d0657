package acrecall.client.scenario;

import acrecall.protocol.packet.Endpoint;
import java.util.Locale;

/** The scripts that can be run against the sandbox by name. */
public enum Scenario {
  VISIT("log in, make a character, enter the world, speak, and log off");

  private final String description;

  Scenario(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }

  public String title() {
    return name().toLowerCase(Locale.ROOT);
  }

  public Visit playerFor(Endpoint server) {
    return switch (this) {
      case VISIT -> new Visit(Visit.Plan.ofSandbox(server));
    };
  }
}
