package acrecall.stage.assets;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Hex;
import acrecall.content.Content;
import acrecall.content.arrays.Ints;
import acrecall.content.place.Cell;
import acrecall.content.records.look.ObjDesc;
import acrecall.content.records.look.Palette;
import acrecall.content.records.world.Region;
import acrecall.content.records.world.TerrainDesc;
import acrecall.content.texture.Image;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.sample.props.StaticProp;
import acrecall.stage.SampleContent;
import acrecall.stage.draw.SubMesh;
import acrecall.stage.draw.Texture;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RenderAssetCacheTest {
  private static ObjDesc recoloured(int number) {
    return ObjDesc.of(
        SampleIds.BASE_PALETTE,
        List.of(new ObjDesc.SubPalette(0x04F00000 + number, 0, 0)),
        List.of(),
        List.of());
  }

  private static Palette palette(int number) {
    return new Palette(0x04F00000 + number, Collections.nCopies(2048, 0xFF000000 + number));
  }

  private static List<Texture> textures(RenderModel renderModel) {
    return renderModel
        .subMeshes()
        .flatMap(subMesh -> Stream.ofNullable(subMesh.texture()))
        .distinct()
        .toList();
  }

  @Test
  void equalAppearancesShareTheirTexturesAndOthersDoNot() {
    var assets =
        new RenderAssetCache(
            new SampleContent()
                .with(0x04F00001, palette(1))
                .with(0x04F00002, palette(1))
                .with(0x04F00003, palette(3))
                .content(),
            1 << 26);

    assertThat(textures(assets.renderModel(SampleIds.BOAR, recoloured(1))))
        .isNotEmpty()
        .isEqualTo(textures(assets.renderModel(SampleIds.BOAR, recoloured(2))))
        .isNotEqualTo(textures(assets.renderModel(SampleIds.BOAR, recoloured(3))));
  }

  /** Field case F21, on the heap. */
  @Test
  void aThousandRecolouredCreaturesStayWithinTheBudget() {
    SampleContent island = new SampleContent();
    var assets = new RenderAssetCache(island.content(), 4 << 20);
    long made = 0;
    for (int number = 1; number <= 1000; number++) {
      island.with(0x04F00000 + number, palette(number));
      made += textures(assets.renderModel(SampleIds.BOAR, recoloured(number))).getFirst().bytes();
      assertThat(assets.textureBytes() + assets.modelBytes()).isLessThanOrEqualTo(4 << 20);
    }
    assertThat(made).isGreaterThan(8 * (4 << 20));
  }

  @Test
  void whatIsMissingIsAPlaceholderAndIsReportedOnce() {
    Content whole = new SampleContent().content();
    int texture =
        new RenderAssetCache(whole, 1 << 26)
            .renderModel(SampleIds.DOOR)
            .subMeshes()
            .findFirst()
            .orElseThrow()
            .material()
            .texture();
    var assets = new RenderAssetCache(new SampleContent().with(texture, null).content(), 0);
    assets.renderModel(SampleIds.DOOR);

    assertThat(assets.renderModel(0x02ABCDEF).parts()).containsExactly(MissingAssets.LOD_MESH);
    assertThat(textures(assets.renderModel(SampleIds.DOOR))).contains(MissingAssets.TEXTURE);
    assertThat(assets.faults()).filteredOn(fault -> fault.contains(Hex.of(texture))).hasSize(1);
    assertThat(assets.faults()).filteredOn(fault -> fault.contains("0x02ABCDEF")).hasSize(1);
  }

  @Test
  void aMipLevelTakesNoColourFromTransparentTexels() {
    var texture =
        new Texture(
            new Image(
                64,
                64,
                Ints.wrap(
                    IntStream.range(0, 64 * 64)
                        .map(at -> at % 2 == 0 ? 0xFF00FF00 : 0)
                        .toArray())));
    ByteBuffer texels = ByteBuffer.allocate(texture.bytes());
    texture.copyTo(texels);

    assertThat(texels.getInt(texture.bytes() - 4)).isEqualTo(0x8000FE00);
  }

  @Test
  void aPalettedLatticeIsNoThinnerInAnyMipLevel() {
    SubMesh lattice =
        new RenderAssetCache(new SampleContent().content(), 1 << 26)
            .renderModel(StaticProp.ARBOUR.id())
            .subMeshes()
            .filter(subMesh -> subMesh.material().palette() != 0)
            .findFirst()
            .orElseThrow();
    ByteBuffer texels = ByteBuffer.allocate(lattice.texture().bytes());
    lattice.texture().copyTo(texels);

    List<Double> shares = new ArrayList<>();
    for (int side = lattice.texture().side(); side > 0; side /= 2) {
      shares.add(
          IntStream.range(0, side * side)
              .map(_ -> texels.getInt() >>> 24 >= lattice.material().alphaTest() ? 1 : 0)
              .average()
              .orElseThrow());
    }

    assertThat(shares.getFirst()).isBetween(0.2, 0.39);
    assertThat(shares).allMatch(share -> share >= shares.getFirst());
    assertThat(shares.get(1)).isLessThan(0.6);
  }

  @Test
  void roomsAndShellsLoseTheirUntexturedFacesAndGainTheRegionsDetailTexture() {
    Content content = new SampleContent().content();
    var assets = new RenderAssetCache(content, 1 << 26);
    Cell hall = content.cell(SampleLocations.INN.groundFloor().cell());
    int shell = content.landblock(SampleLocations.START.cell()).buildings().getFirst().model();

    assertThat(hall.surfaces().stream()).anyMatch(id -> content.material(id).texture() == 0);
    assertThat(assets.renderModel(shell).subMeshes())
        .as("as an ordinary object")
        .anyMatch(subMesh -> subMesh.texture() == null)
        .allMatch(subMesh -> subMesh.detail() == null);
    assertThat(
            List.of(
                assets.building(shell).subMeshes().toList(),
                assets.room(content.room(hall.room()), hall.surfaces()).subMeshes()))
        .allSatisfy(
            walls ->
                assertThat(walls)
                    .isNotEmpty()
                    .allMatch(
                        subMesh -> subMesh.texture() != null && subMesh.detail().tiling() == 4));
  }

  @Test
  void wallsAreStillDrawnWhenTheirDetailTextureIsMissing() {
    Content whole = new SampleContent().content();
    int detail =
        whole
            .record(Region.ID, Region.class)
            .ground()
            .textures()
            .get(TerrainDesc.BUILDING_DETAIL)
            .detailTexture();
    var assets = new RenderAssetCache(new SampleContent().with(detail, null).content(), 1 << 26);

    assertThat(
            assets
                .building(
                    whole.landblock(SampleLocations.START.cell()).buildings().getFirst().model())
                .subMeshes())
        .isNotEmpty()
        .allMatch(subMesh -> subMesh.detail() == null);
    assertThat(assets.faults()).filteredOn(fault -> fault.contains(Hex.of(detail))).hasSize(1);
  }
}
