package acrecall.protocol.chat;

import acrecall.codec.meaning.Bits;
import acrecall.codec.meaning.Named;
import acrecall.codec.meaning.ObjectId;
import acrecall.codec.wire.Trailing;
import acrecall.protocol.message.GameEvent;
import acrecall.protocol.message.Message;
import org.jspecify.annotations.Nullable;

/** Someone speaks to the player alone. */
@GameEvent(0x02BD)
public record HearTell(
    String text,
    String senderName,
    @ObjectId int sender,
    @ObjectId int target,
    @Named(TextType.class) int type,
    @Trailing @Nullable @Bits Integer secretFlags)
    implements Message {}
