<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>acrecall</groupId>
    <artifactId>ac-recall</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>viewer</artifactId>
  <description>The replay viewer: a window with a timeline and an inspector.</description>

  <dependencies>
    <dependency>
      <groupId>acrecall</groupId>
      <artifactId>audio</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>acrecall</groupId>
      <artifactId>client</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>acrecall</groupId>
      <artifactId>assets</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>acrecall</groupId>
      <artifactId>test-kit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
