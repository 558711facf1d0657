package acrecall.client.scenario;

import acrecall.protocol.packet.Endpoint;
import java.util.Locale;

/** The scripts that can be run against the sandbox by name. */
public enum Scenario {
  VISIT("log in, make a character, enter the world, speak, and log off"),
  ERRANDS("talk, use, carry, buy, sell, jump, fight, shoot, cast and raise a skill"),
  TOWN("stroll for 10 minutes among 150 moving creatures and 2,000 statics"),
  TOUR("go by portal three times round nine stops, outdoors and in");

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
      case ERRANDS -> new Visit(Visit.Plan.ofSandbox(server), new Errands());
      case TOWN -> new Visit(Visit.Plan.ofSandbox(server), new Stroll(600, 1));
      case TOUR -> new Visit(Visit.Plan.ofSandbox(server), new Tour(3));
    };
  }
}
