package acrecall.sim.rules.social;

import acrecall.protocol.allegiance.Allegiance;
import acrecall.protocol.allegiance.AllegianceNotice;
import acrecall.protocol.allegiance.AllegianceRequest;
import acrecall.protocol.allegiance.Vassal;
import acrecall.protocol.chat.TextType;
import acrecall.sim.chat.MessageText;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import acrecall.sim.social.AllegianceState;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Swears and breaks allegiance. */
public final class AllegianceRules extends Rules {

  public AllegianceRules(RuleContext context) {
    super(context);
  }

  public @Nullable String swear(SocialCommand.Swear command) {
    return send(new AllegianceRequest.Swear(command.patron()));
  }

  public @Nullable String breakAllegiance(SocialCommand.BreakAllegiance command) {
    return send(new AllegianceRequest.BreakAllegiance(command.other()));
  }

  public @Nullable String watch(SocialCommand.WatchAllegiance command) {
    return send(new AllegianceRequest.WatchAllegiance(command.on()));
  }

  public void onMemberInfo(AllegianceNotice.MemberInfo info) {
    Allegiance allegiance = info.allegiance();
    AllegianceState around = AllegianceState.of(allegiance, 0, info.member());
    if (around == null) {
      show("That character is in no allegiance.", TextType.ALLEGIANCE);
      return;
    }
    AllegianceState.Member member =
        allegiance.vassals().stream()
            .map(Vassal::member)
            .filter(each -> each.id() == info.member())
            .map(AllegianceState.Member::of)
            .findFirst()
            .orElse(around.monarch());
    show(MessageText.list("Member", namesOf(Stream.of(member))), TextType.ALLEGIANCE);
    show(
        MessageText.list("Patron", namesOf(Stream.ofNullable(around.patron()))),
        TextType.ALLEGIANCE);
    show(MessageText.list("Vassals", namesOf(around.vassals().stream())), TextType.ALLEGIANCE);
  }

  private static List<String> namesOf(Stream<AllegianceState.Member> members) {
    return members.map(member -> member.name() + (member.online() ? " (online)" : "")).toList();
  }

  public void onUpdate(AllegianceNotice.AllegianceUpdate update) {
    world.permissions().setAllegiance(update.allegiance());
    world
        .society()
        .setAllegiance(AllegianceState.of(update.allegiance(), update.rank(), world.player()));
  }

  public void onPresence(AllegianceNotice.MemberPresence presence) {
    AllegianceState allegiance = world.society().allegiance();
    if (allegiance != null) {
      world.society().setAllegiance(allegiance.withPresence(presence.member(), presence.online()));
    }
  }
}
