package acrecall.content.terrain;

import acrecall.content.records.RecordSource;
import acrecall.content.records.world.LandBlockInfo;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Dereth's towns, which the data files do not name. Each is where its portal leads in ACE's world
 * database.
 */
public final class Towns {
  /** With an outdoor cell. */
  public record Town(String name, int cell) {}

  /** In tenths north and east. */
  private static final List<Town> ALL =
      List.of(
          at("Aerlinthe", 841, 472),
          at("Ahurenga", 461, -898),
          at("Al-Arqas", -313, 132),
          at("Al-Jalima", 72, 50),
          at("Arwic", 333, 566),
          at("Ayan Baqur", -605, -880),
          at("Baishi", -493, 629),
          at("Bandit Castle", 650, 493),
          at("Bluespire", 395, -753),
          at("Candeth Keep", -875, -670),
          at("Cragstone", 260, 484),
          at("Danby's Outpost", 232, -299),
          at("Dryreach", -81, 740),
          at("Eastham", 169, 635),
          at("Eastwatch", 903, -433),
          at("Fort Tethana", 17, -712),
          at("Glenden Wood", 297, 265),
          at("Greenspire", 432, -668),
          at("Hebian-To", -389, 826),
          at("Holtburg", 421, 336),
          at("Kara", -835, 476),
          at("Khayyaban", -474, 255),
          at("Kryst", -746, 842),
          at("Lin", -539, 743),
          at("Linvak Tukal", -778, 280),
          at("Lytelthorpe", 11, 517),
          at("Mayoi", -619, 825),
          at("Nanto", -522, 825),
          at("Neydisa", 695, 179),
          at("Oolutanga's Refuge", 23, 955),
          at("Plateau", 445, -431),
          at("Qalaba'r", -746, 196),
          at("Redspire", 406, -830),
          at("Rithwic", 108, 593),
          at("Samsur", -32, 190),
          at("Sanamar", 721, -609),
          at("Sawato", -291, 589),
          at("Shoushi", -335, 728),
          at("Silyun", 873, -708),
          at("Stonehold", 687, -218),
          at("Tou-Tou", -281, 954),
          at("Tufa", -148, 61),
          at("Uziz", -248, 284),
          at("Wai Jhou", -621, -515),
          at("Westwatch", 728, -734),
          at("Xarabydun", -419, 161),
          at("Yanshi", -107, 465),
          at("Yaraq", -215, -18),
          at("Zaikhal", 135, 7));

  private Towns() {}

  /**
   * Those that have a building within a landblock of them, since the files may be of another world
   * or era.
   */
  public static List<Town> in(RecordSource records) {
    return ALL.stream()
        .filter(
            town ->
                IntStream.range(0, 9)
                    .anyMatch(
                        i -> {
                          LandBlockInfo info =
                              records.record(
                                  CellIds.landblock(
                                          CellIds.blockX(town.cell) + i / 3 - 1,
                                          CellIds.blockY(town.cell) + i % 3 - 1)
                                      - 1,
                                  LandBlockInfo.class);
                          return info != null && !info.buildings().isEmpty();
                        }))
        .toList();
  }

  private static Town at(String name, int tenthsNorth, int tenthsEast) {
    return new Town(name, new MapCoordinates(tenthsNorth, tenthsEast).cell());
  }
}
