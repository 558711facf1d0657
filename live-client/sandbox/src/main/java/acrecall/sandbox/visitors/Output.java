package acrecall.sandbox.visitors;

import acrecall.codec.Bytes;
import acrecall.sandbox.rules.Breach;
import acrecall.sandbox.rules.Rule;
import acrecall.sandbox.transport.Outgoing;
import java.util.ArrayList;
import java.util.List;

/** What the server has produced and its host has not yet taken. */
public final class Output {
  public final List<Outgoing> datagrams = new ArrayList<>();
  public final List<Breach> breaches = new ArrayList<>();

  /** Comings and goings, for a log. */
  public final List<String> news = new ArrayList<>();

  /** Every message that was sent, and every one that was handled, in order. */
  public final List<Bytes> messagesSent = new ArrayList<>();

  public final List<Bytes> messagesHandled = new ArrayList<>();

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
    messagesSent.clear();
    messagesHandled.clear();
  }
}
