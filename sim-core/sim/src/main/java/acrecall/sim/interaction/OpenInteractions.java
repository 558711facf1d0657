package acrecall.sim.interaction;

import acrecall.codec.annotations.Named;
import acrecall.codec.annotations.ObjectId;
import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import acrecall.protocol.appraisal.Appraisal;
import acrecall.protocol.character.QuestionType;
import acrecall.protocol.housing.HousePayment;
import acrecall.protocol.housing.HouseType;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The open container, vendor, trade, book, house offer, appraisals and confirmations. Each part is
 * immutable, so a panel can detect a change by its identity.
 */
@State
public final class OpenInteractions extends Tracked {
  private static final int MAX_APPRAISALS = 1024;
  private static final int MAX_WAITING = 32;

  /** A yes-or-no question. */
  public record Question(@Named(QuestionType.class) int type, int context, String text) {
    /** For an invitation the server sends only a name. */
    public String wording() {
      return switch (type) {
        case QuestionType.FELLOWSHIP -> text + " invites you to a fellowship. Do you accept?";
        case QuestionType.SWEAR_ALLEGIANCE ->
            text + " would swear allegiance to you. Do you accept?";
        default -> text;
      };
    }
  }

  /** A dwelling's terms, as its covenant crystal tells them. */
  public record HouseOffer(
      @ObjectId int crystal,
      @Named(HouseType.class) int type,
      @ObjectId int owner,
      String ownerName,
      int minLevel,
      List<HousePayment> price,
      List<HousePayment> rent,
      boolean rentFree) {}

  @ObjectId int container;
  @Nullable Vendor vendor;
  VendorBasket basket = VendorBasket.EMPTY;
  @Nullable Trade trade;
  @Nullable Book book;
  @Nullable HouseOffer houseOffer;
  @ObjectId int examined;
  final @ObjectId Table<AppraisalResult> findings = new Table<>();
  List<Question> questions = List.of();
  List<String> popUps = List.of();

  /** The chest or corpse that is open, or 0. */
  public int container() {
    return container;
  }

  public @Nullable Vendor vendor() {
    return vendor;
  }

  /** Empty while no vendor is open. */
  public VendorBasket basket() {
    return basket;
  }

  public @Nullable Trade trade() {
    return trade;
  }

  public @Nullable Book book() {
    return book;
  }

  public @Nullable HouseOffer houseOffer() {
    return houseOffer;
  }

  /** What was last examined, or 0. */
  public int examined() {
    return examined;
  }

  public @Nullable AppraisalResult appraisalOf(int object) {
    return findings.get(object);
  }

  /** Whether the last appraisal of it succeeded. */
  public boolean isAppraised(int object) {
    AppraisalResult result = appraisalOf(object);
    return result != null && result.appraisal().success();
  }

  /** Whether one more question would push out the oldest. */
  public boolean hasMostQuestions() {
    return questions.size() == MAX_WAITING;
  }

  /** Oldest first. */
  public List<Question> questions() {
    return questions;
  }

  public List<String> popUps() {
    return popUps;
  }

  public void setContainer(int id) {
    container = id;
    changed();
  }

  public void setBasket(VendorBasket next) {
    basket = next;
    changed();
  }

  /** The basket outlasts a new list of the same vendor's wares, which follows each deal. */
  public void setVendor(@Nullable Vendor next) {
    basket =
        next != null && vendor != null && next.id() == vendor.id()
            ? basket.limitedTo(next)
            : VendorBasket.EMPTY;
    vendor = next;
    changed();
  }

  public void setTrade(@Nullable Trade next) {
    trade = next;
    changed();
  }

  public void setBook(@Nullable Book next) {
    book = next;
    changed();
  }

  public void setHouseOffer(@Nullable HouseOffer next) {
    houseOffer = next;
    changed();
  }

  public void examine(int object) {
    examined = object;
    changed();
  }

  public void addAppraisal(Appraisal appraisal) {
    if (findings.size() == MAX_APPRAISALS && findings.get(appraisal.object()) == null) {
      findings.removeAt(0);
    }
    findings.put(appraisal.object(), new AppraisalResult(appraisal));
  }

  public void ask(Question question) {
    removeQuestion(question.type(), question.context());
    questions = withLast(questions, question);
  }

  public void removeQuestion(int type, int context) {
    questions =
        questions.stream()
            .filter(open -> open.type() != type || open.context() != context)
            .toList();
    changed();
  }

  public void popUp(String text) {
    popUps = withLast(popUps, text);
    changed();
  }

  public void dismissPopUp() {
    popUps = popUps.stream().skip(1).toList();
    changed();
  }

  /** Closes whatever belongs to an object that is gone. */
  public void forget(int id) {
    findings.remove(id);
    if (container == id) {
      setContainer(0);
    }
    if (examined == id) {
      examine(0);
    }
    if (vendor != null && vendor.id() == id) {
      setVendor(null);
    }
    if (trade != null && trade.partner() == id) {
      setTrade(Trade.ENDED);
    }
    if (book != null && book.id() == id) {
      setBook(null);
    }
    if (houseOffer != null && houseOffer.crystal() == id) {
      setHouseOffer(null);
    }
  }

  private static <T> List<T> withLast(List<T> list, T last) {
    return Stream.concat(list.stream().skip(list.size() == MAX_WAITING ? 1 : 0), Stream.of(last))
        .toList();
  }
}
