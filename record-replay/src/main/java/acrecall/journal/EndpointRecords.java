package acrecall.journal;

import acrecall.protocol.packet.Endpoint;
import com.google.protobuf.ByteString;
import org.jspecify.annotations.Nullable;

/** Turns endpoints into Protobuf records. Nearly every datagram has the last one's. */
final class EndpointRecords {
  private @Nullable Endpoint last;
  private Stored.Endpoint stored = Stored.Endpoint.getDefaultInstance();

  Stored.Endpoint of(Endpoint endpoint) {
    if (!endpoint.equals(last)) {
      last = endpoint;
      stored =
          Stored.Endpoint.newBuilder()
              .setAddress(ByteString.copyFrom(endpoint.address()))
              .setPort(endpoint.port())
              .build();
    }
    return stored;
  }
}
