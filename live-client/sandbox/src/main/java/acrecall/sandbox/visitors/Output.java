package acrecall.sandbox.visitors;

import java.util.ArrayList;
import acrecall.sandbox.rules.Breach;
import java.util.List;
import acrecall.sandbox.transport.Outgoing;
import acrecall.sandbox.rules.Rule;

/** What the server has produced and its host has not yet taken. */
public final class Output {
  public final List<Outgoing> datagrams = new ArrayList<>();
  public final List<Breach> breaches = new ArrayList<>();

  /** Comings and goings, for a log. */
  public final List<String> news = new ArrayList<>();

  private long micros;

  public void setTime(long now) {
    micros = now;
  }

  public void breach(Rule rule, String client, String detail) {
    breaches.add(new Breach(micros, rule, client, detail));
  }

  public void clear() {
    datagrams.clear();
    breaches.clear();
    news.clear();
  }
}
