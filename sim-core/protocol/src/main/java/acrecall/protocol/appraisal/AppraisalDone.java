package acrecall.protocol.appraisal;

import acrecall.protocol.message.GameEvent;
import acrecall.protocol.message.Message;

/** An appraisal has ended; the client does nothing with it. */
@GameEvent(0x01CB)
public record AppraisalDone(int unused) implements Message {}
