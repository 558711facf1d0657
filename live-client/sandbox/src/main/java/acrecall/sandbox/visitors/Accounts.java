package acrecall.sandbox.visitors;

import acrecall.protocol.login.CreateCharacter;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every account and character. Names match in any letter case. */
public final class Accounts {
  private static final int MAX_ACCOUNTS = 10_000;
  private static final int FIRST_PLAYER_ID = 0x50000001;

  private final Map<String, Account> byName = new LinkedHashMap<>();
  private final Set<String> avatarNames = new LinkedHashSet<>();
  private final boolean open;

  /** With no passwords given, any first login makes an account. */
  public Accounts(Map<String, String> passwords) {
    open = passwords.isEmpty();
    passwords.forEach((name, password) -> byName.put(key(name), new Account(key(name), password)));
  }

  public @Nullable Account findOrMake(String name, String password) {
    if (open && !password.isEmpty() && byName.size() < MAX_ACCOUNTS) {
      byName.putIfAbsent(key(name), new Account(key(name), password));
    }
    return byName.get(key(name));
  }

  public boolean isTaken(String avatarName) {
    return avatarNames.contains(key(avatarName));
  }

  public Avatar create(Account account, CreateCharacter wish) {
    Avatar avatar = new Avatar(FIRST_PLAYER_ID + avatarNames.size(), wish);
    avatarNames.add(key(wish.name()));
    account.avatars.add(avatar);
    return avatar;
  }

  private static String key(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
