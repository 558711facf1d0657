package acrecall.sim.rules.social;

import acrecall.protocol.chat.TextType;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.fellowship.FellowshipNotice;
import acrecall.protocol.fellowship.FellowshipRequest;
import acrecall.protocol.message.Message;
import acrecall.sim.chat.ErrorText;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import acrecall.sim.social.Fellowship;
import org.jspecify.annotations.Nullable;

/** Handles the fellowship, and tells the player who joins and leaves it. */
public final class FellowshipRules extends Rules {

  public FellowshipRules(RuleContext context) {
    super(context);
  }

  public @Nullable String execute(SocialCommand.ForFellowship command) {
    return switch (command) {
      case SocialCommand.FormFellowship(String name, boolean shares) ->
          world.society().fellowship() != null
              ? "You are in a fellowship already."
              : withText(
                  name,
                  plain ->
                      plain.isBlank()
                          ? "A fellowship needs a name."
                          : send(new FellowshipRequest.CreateFellowship(plain, shares)));
      case SocialCommand.Recruit(int character) ->
          asFellow(new FellowshipRequest.RecruitFellow(character));
      case SocialCommand.Dismiss(int fellow) ->
          asFellow(new FellowshipRequest.DismissFellow(fellow));
      case SocialCommand.AppointLeader(int fellow) ->
          asFellow(new FellowshipRequest.AppointLeader(fellow));
      case SocialCommand.OpenFellowship(boolean open) ->
          asFellow(new FellowshipRequest.SetFellowshipOpen(open));
      case SocialCommand.LeaveFellowship(boolean disband) ->
          asFellow(new FellowshipRequest.LeaveFellowship(disband));
      case SocialCommand.WatchFellowship(boolean on) ->
          send(new FellowshipRequest.WatchFellowship(on));
    };
  }

  private @Nullable String asFellow(Message request) {
    return world.society().fellowship() == null
        ? ErrorText.of(WeenieError.YOU_DO_NOT_BELONG_TO_A_FELLOWSHIP)
        : send(request);
  }

  public void onNotice(FellowshipNotice notice) {
    Fellowship before = world.society().fellowship();
    Fellowship after = Fellowship.after(before, notice, world.player());
    world.society().setFellowship(after);
    if (before != null && after != null) {
      announce(after, before, " has joined the fellowship.");
      announce(before, after, " has left the fellowship.");
    } else if (after != null) {
      show("You are in the fellowship " + after.name() + ".", TextType.FELLOWSHIP);
    } else if (before != null) {
      show("You are no longer in the fellowship " + before.name() + ".", TextType.FELLOWSHIP);
    }
  }

  private void announce(Fellowship with, Fellowship without, String words) {
    with.members().stream()
        .filter(member -> without.member(member.id()) == null)
        .forEach(member -> show(member.figures().name() + words, TextType.FELLOWSHIP));
  }
}
