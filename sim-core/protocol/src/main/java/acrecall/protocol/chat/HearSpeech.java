package acrecall.protocol.chat;

import acrecall.codec.meaning.Named;
import acrecall.codec.meaning.ObjectId;
import acrecall.protocol.message.Message;
import acrecall.protocol.message.ServerMessage;

/** Someone nearby speaks. */
@ServerMessage(0x02BB)
public record HearSpeech(
    String text, String senderName, @ObjectId int sender, @Named(TextType.class) int type)
    implements Message {}
