package acrecall.sim.rules.books;

import acrecall.protocol.books.BookNotice;
import acrecall.protocol.books.BookPage;
import acrecall.protocol.books.WritingRequest;
import acrecall.sim.chat.AsciiTransliterator;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.interaction.Book;
import acrecall.sim.interaction.OpenInteractions;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns, writes and tears out the pages of the open book. */
public final class BookRules extends Rules {

  public BookRules(RuleContext context) {
    super(context);
  }

  public @Nullable String execute(InteractionCommand.ForBook command) {
    OpenInteractions open = world.dealings();
    return switch (command) {
      case InteractionCommand.TurnTo(int page) -> reading(page, this::turnTo);
      case InteractionCommand.WritePage(int page, String text) -> write(open.book(), page, text);
      case InteractionCommand.TearOut(int page) ->
          reading(page, book -> send(new WritingRequest.DeletePage(book.id(), page)));
      case InteractionCommand.ReloadBook _ -> {
        Book book = open.book();
        yield book != null ? send(new WritingRequest.AskBook(book.id())) : "No book is open.";
      }
      case InteractionCommand.CloseBook _ -> locally(() -> open.setBook(null));
    };
  }

  private @Nullable String reading(int page, Function<Book, @Nullable String> action) {
    Book book = world.dealings().book();
    return book != null && book.has(page)
        ? action.apply(book.turnedTo(page))
        : "There is no such page.";
  }

  private @Nullable String turnTo(Book book) {
    world.dealings().setBook(book);
    return book.has(book.shown()) && book.pages().get(book.shown()).text() == null
        ? send(new WritingRequest.AskPage(book.id(), book.shown()))
        : null;
  }

  private @Nullable String write(@Nullable Book book, int page, String text) {
    if (book == null) {
      return "No book is open.";
    }
    String plain = text.lines().map(AsciiTransliterator::nearest).collect(Collectors.joining("\n"));
    if (plain.length() > Math.min(book.maxPageLength(), Short.MAX_VALUE)) {
      return "A page of this book holds " + book.maxPageLength() + " characters.";
    }
    if (page == book.pages().size() && page < book.maxPages()) {
      world.dealings().setBook(book.awaiting(plain));
      return send(new WritingRequest.AddPage(book.id()));
    }
    return reading(page, _ -> send(new WritingRequest.WritePage(book.id(), page, plain)));
  }

  public void onAskPage(WritingRequest.AskPage ask) {
    amendBook(ask.book(), book -> book.turnedTo(ask.number()));
  }

  public void onWritePage(WritingRequest.WritePage write) {
    amendBook(write.book(), book -> book.with(write.number(), ownPage(write.text())));
  }

  public void onNotice(BookNotice notice) {
    switch (notice) {
      case BookNotice.BookOpened opened -> {
        world.dealings().setBook(Book.of(opened));
        if (world.canSend()) {
          turnTo(Book.of(opened));
        }
      }
      case BookNotice.PageText text ->
          amendBook(text.book(), book -> book.with(text.number(), text.page()));
      case BookNotice.PageDeleted(int id, int page, boolean success) when success ->
          amendBook(id, book -> book.with(page, null));
      case BookNotice.PageAdded(int id, int page, boolean success) when success -> {
        Book open = world.dealings().book();
        String words = open != null && open.id() == id ? open.unsent() : null;
        amendBook(id, book -> book.with(page, ownPage("")).turnedTo(page).awaiting(null));
        if (words != null) {
          send(new WritingRequest.WritePage(id, page, words));
        }
      }
      case BookNotice.PageWritten(_, _, boolean success) when success -> {}
      case BookNotice.PageDeleted _, BookNotice.PageAdded _, BookNotice.PageWritten _ ->
          refuse("The book could not be changed.");
    }
  }

  private BookPage ownPage(String text) {
    return new BookPage(
        world.player(),
        world.possessions().nameOf(world.player()),
        "",
        BookPage.FINAL_FORM,
        true,
        false,
        text);
  }

  private void amendBook(int id, UnaryOperator<Book> change) {
    Book book = world.dealings().book();
    if (book != null && book.id() == id) {
      world.dealings().setBook(change.apply(book));
    }
  }
}
