package acrecall.research;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.message.Kind;
import org.junit.jupiter.api.Test;

class IncidentalTrafficTest {
  @Test
  void theRulesNameOnlyDeclaredKinds() {
    assertThat(IncidentalTraffic.namedKinds())
        .isSubsetOf(Messages.kinds().stream().map(Kind::name).toList());
  }
}
