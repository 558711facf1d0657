package acrecall.stage.panels;

import static java.util.Objects.requireNonNull;

import acrecall.sim.dealings.Book;
import acrecall.sim.event.DealCommand;
import acrecall.stage.ui.Panel;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Sheet;
import java.util.Objects;

/**
 * A book or a sign, a page at a time. What is written goes at the end of the page, or on a new one.
 */
final class BookPanel implements Panel {
  private static final String WORDS = "book.words";

  /** The player has turned past the last page. */
  private static final String BLANK = "book.blank";

  @Override
  public String name() {
    return "book";
  }

  @Override
  public boolean isShown(Stagehand ui) {
    return ui.isPlaying() && ui.world().dealings().book() != null;
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    Book book = requireNonNull(ui.world().dealings().book());
    int count = book.pages().size();
    int number = ui.notes().number(BLANK) != 0 || !book.has(book.shown()) ? count : book.shown();
    acrecall.protocol.books.Page page = number < count ? book.pages().get(number) : null;
    String text = page == null ? "" : Objects.requireNonNullElse(page.text(), "");
    boolean carried = ui.world().possessions().carries(book.id());
    boolean writable =
        carried
            && (page == null
                ? count < book.maxPages()
                : page.author() == ui.world().player()
                    || Boolean.TRUE.equals(page.anyoneMayEdit()));
    sheet.at("title").text(ui.nameOf(book.id()));
    sheet.at("page").prose(text);
    sheet
        .at("number")
        .text(
            page == null
                ? "A blank page"
                : "Page "
                    + (number + 1)
                    + " of "
                    + count
                    + (page.authorName().isEmpty() ? "" : ", " + page.authorName()));
    sheet.at("previous").enabled(number > 0).click(() -> turnTo(number - 1, count, ui));
    sheet
        .at("next")
        .enabled(number + 1 < count || (number < count && carried && count < book.maxPages()))
        .click(() -> turnTo(number + 1, count, ui));
    Runnable write =
        () -> {
          ui.give(new DealCommand.WritePage(number, (text + " " + ui.notes().text(WORDS)).strip()));
          ui.notes().write(WORDS, "");
          ui.notes().set(BLANK, 0);
        };
    sheet
        .at("words")
        .shown(writable)
        .text("Words to add")
        .field(Math.max(0, book.maxPageLength() - text.length() - 1), write);
    sheet.at("write").shown(writable).click(write);
    sheet
        .at("tear")
        .shown(writable && page != null)
        .click(() -> ui.confirm("Tear out this page?", new DealCommand.TearOut(number)));
  }

  @Override
  public boolean close(Stagehand ui) {
    ui.notes().set(BLANK, 0);
    ui.give(new DealCommand.CloseBook());
    return true;
  }

  private static void turnTo(int page, int count, Stagehand ui) {
    ui.notes().set(BLANK, page == count ? 1 : 0);
    ui.notes().set("book.page", 0);
    if (page < count) {
      ui.give(new DealCommand.TurnTo(page));
    }
  }
}
