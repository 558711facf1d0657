package acrecall.sandbox.lobby;

import acrecall.codec.Hex;
import acrecall.protocol.login.AskToEnterWorld;
import acrecall.protocol.login.CharacterDeleted;
import acrecall.protocol.login.CharacterList;
import acrecall.protocol.login.CreateCharacter;
import acrecall.protocol.login.CreationOutcome;
import acrecall.protocol.login.CreationResult;
import acrecall.protocol.login.DeleteCharacter;
import acrecall.protocol.login.EnterWorld;
import acrecall.protocol.login.LoginError;
import acrecall.protocol.login.LoginRefused;
import acrecall.protocol.login.RestoreCharacter;
import acrecall.protocol.login.WorldInfo;
import acrecall.protocol.login.WorldReady;
import acrecall.protocol.message.Message;
import acrecall.protocol.patching.DataFilesQuery;
import acrecall.protocol.patching.DataFilesReport;
import acrecall.sandbox.rules.Rule;
import acrecall.sandbox.visitors.Account;
import acrecall.sandbox.visitors.Accounts;
import acrecall.sandbox.visitors.Avatar;
import acrecall.sandbox.visitors.Visitor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers a client that is at the character list. */
public final class LobbyDesk {
  private static final String WORLD_NAME = "Sandbox";

  private final CreationDesk creation;
  private final DataFileCheck files;

  public LobbyDesk(Accounts accounts, DataFileCheck files) {
    creation = new CreationDesk(accounts);
    this.files = files;
  }

  public static boolean isLobbyOnly(Message message) {
    return switch (message) {
      case DataFilesReport _,
          AskToEnterWorld _,
          EnterWorld _,
          CreateCharacter _,
          DeleteCharacter _,
          RestoreCharacter _ ->
          true;
      default -> false;
    };
  }

  public void showList(Visitor visitor, int population) {
    visitor.enterLobby();
    Account account = visitor.account();
    visitor.send(
        new CharacterList(
            0,
            account.avatars.stream().map(Avatar::entry).toList(),
            List.of(),
            Account.SLOTS,
            account.name,
            true,
            true));
    visitor.send(new WorldInfo(population, -1, WORLD_NAME));
  }

  public void askForFiles(Visitor visitor) {
    visitor.send(new DataFilesQuery(1, 1, 1, List.of(0, 1)));
  }

  /** Gives the character that is to enter the world, if that is what the message achieves. */
  public @Nullable Avatar handle(Visitor visitor, Message message, int population, long micros) {
    switch (message) {
      case DataFilesReport report -> {
        visitor.steps().add(Visitor.Step.REPORTED_FILES);
        files.judge(visitor, report, micros);
      }
      case CreateCharacter wish -> creation.create(visitor, wish, micros);
      case DeleteCharacter deletion -> delete(visitor, deletion, population);
      case RestoreCharacter restoration -> {
        Avatar avatar = visitor.account().avatar(restoration.character());
        if (avatar != null) {
          avatar.deleted = false;
          visitor.send(new CreationResult(CreationOutcome.OK, avatar.entry()));
        } else {
          visitor.broke(Rule.R22, "it restored a character that is not its own");
        }
      }
      case AskToEnterWorld _ -> {
        visitor.steps().add(Visitor.Step.ASKED_TO_ENTER);
        visitor.send(new WorldReady());
      }
      case EnterWorld enter -> {
        return choose(visitor, enter);
      }
      default -> {}
    }
    return null;
  }

  private void delete(Visitor visitor, DeleteCharacter deletion, int population) {
    List<Avatar> avatars = visitor.account().avatars;
    int slot = deletion.slot();
    if (!deletion.account().equals(visitor.account().name)
        || slot < 0
        || slot >= avatars.size()
        || avatars.get(slot).deleted) {
      visitor.broke(
          Rule.R22, "there is nothing to delete in slot " + slot + " of " + deletion.account());
      visitor.send(new LoginRefused(LoginError.DELETE_FAILED));
      return;
    }
    avatars.get(slot).deleted = true;
    visitor.news("deleted " + avatars.get(slot).name());
    visitor.send(new CharacterDeleted());
    showList(visitor, population);
  }

  private static @Nullable Avatar choose(Visitor visitor, EnterWorld enter) {
    if (!visitor.steps().contains(Visitor.Step.REPORTED_FILES)) {
      visitor.broke(Rule.R20, "it never reported its data files");
    }
    if (!visitor.steps().contains(Visitor.Step.ASKED_TO_ENTER)) {
      visitor.broke(Rule.R21, "it entered without asking");
    }
    Avatar avatar = visitor.account().avatar(enter.character());
    if (avatar == null || avatar.deleted || !enter.account().equals(visitor.account().name)) {
      visitor.broke(
          Rule.R22,
          enter.account() + " has no character " + Hex.of(enter.character()) + " that can enter");
      visitor.send(new LoginRefused(LoginError.CHARACTER_NOT_OWNED));
      return null;
    }
    return avatar;
  }
}
