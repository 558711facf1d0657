package acrecall.sample;

import acrecall.codec.Pairs;
import acrecall.content.records.RecordSource;
import acrecall.content.records.common.DatRecord;
import acrecall.content.records.rules.CharGen;
import acrecall.content.records.rules.ChatPoseTable;
import acrecall.content.records.rules.ExperienceTable;
import acrecall.content.records.rules.SkillTable;
import acrecall.content.records.rules.SpellComponentTable;
import acrecall.content.records.rules.SpellTable;
import acrecall.content.records.rules.VitalTable;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.modelling.RecordSink;
import acrecall.sample.tables.CharGenTable;
import acrecall.sample.tables.ClothingTables;
import acrecall.sample.tables.CombatTables;
import acrecall.sample.tables.SampleSpells;
import acrecall.sample.tables.ServerTables;
import acrecall.sample.tables.SkillTables;
import acrecall.sample.textures.SampleIcons;
import acrecall.sample.textures.SpellIcons;
import java.util.List;
import java.util.SequencedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The sample world's rule and clothing tables, which the server reads without the data files. */
public final class SampleTables implements RecordSource {
  public static final SkillTable SKILLS = SkillTables.skills();
  public static final VitalTable VITALS = SkillTables.vitals();
  public static final ExperienceTable EXPERIENCE = SkillTables.experience();
  public static final SpellTable SPELLS = SampleSpells.spells();
  public static final SpellComponentTable COMPONENTS = SampleSpells.components();
  public static final CharGen CREATION = CharGenTable.table();

  /** All of these by id, with the clothing tables and palettes. */
  public static final SampleTables ALL = new SampleTables();

  private final SequencedMap<Integer, DatRecord> records = ClothingTables.records();

  private SampleTables() {
    records.put(SkillTable.ID, SKILLS);
    records.put(VitalTable.ID, VITALS);
    records.put(ExperienceTable.ID, EXPERIENCE);
    records.put(SpellTable.ID, SPELLS);
    records.put(SpellComponentTable.ID, COMPONENTS);
    records.put(CharGen.ID, CREATION);
    records.put(ChatPoseTable.ID, poses());
    records.put(SampleIds.HUMAN_COMBAT, CombatTables.human());
    records.put(SampleIds.BEAST_COMBAT, CombatTables.beast());
  }

  @Override
  public <T extends DatRecord> @Nullable T record(int id, Class<T> layout) {
    DatRecord record = records.get(id);
    return layout.isInstance(record) ? layout.cast(record) : null;
  }

  void write(RecordSink sink) {
    records.forEach(sink::add);
    ServerTables.write(sink);
    List<Integer> colours = List.of(0xFF606878, 0xFFA83830, 0xFF3C8048, 0xFF5050B0, 0xFFB08830);
    SKILLS
        .skills()
        .entries()
        .forEach(
            skill ->
                sink.icon(
                    skill.value().icon(),
                    SampleIcons.emblem(
                        colours.get(skill.value().category()), 3 + skill.key() % 6)));
    SPELLS
        .spells()
        .entries()
        .forEach(spell -> sink.icon(spell.value().icon(), SpellIcons.of(spell.key())));
    COMPONENTS
        .components()
        .entries()
        .forEach(
            part ->
                sink.icon(
                    part.value().icon(),
                    SampleIcons.emblem(
                        colours.get(part.value().category() % colours.size()),
                        3 + part.key() % 5)));
  }

  private static ChatPoseTable poses() {
    SequencedMap<String, String> poses = new TreeMap<>();
    SequencedMap<String, ChatPoseTable.Emote> emotes = new TreeMap<>();
    for (String row :
        List.of(
            "wave,Wave,wave.,waves.",
            "bow,BowDeep,bow.,bows.",
            "cheer,Cheer,cheer.,cheers.",
            "nod,Nod,nod.,nods.",
            "no,ShakeHead,shake your head.,shakes %p head.",
            "point,Point,point.,points.",
            "shrug,Shrug,shrug.,shrugs.",
            "laugh,Laugh,laugh.,laughs.")) {
      String[] words = row.split(",", -1);
      poses.put(words[0], words[1]);
      emotes.put(words[1], new ChatPoseTable.Emote(words[2], words[3]));
    }
    return new ChatPoseTable(ChatPoseTable.ID, Pairs.of(8, poses), Pairs.of(8, emotes));
  }
}
