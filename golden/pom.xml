<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>acrecall</groupId>
    <artifactId>ac-recall</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>
  <artifactId>golden</artifactId>
  <description>Approval tests: state digests, readable state and frames.</description>

  <dependencies>
    <dependency>
      <groupId>acrecall</groupId>
      <artifactId>replay-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>acrecall</groupId>
      <artifactId>test-kit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.approvaltests</groupId>
      <artifactId>approvaltests</artifactId>
      <version>32.2.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <environmentVariables>
            <!-- ApprovalTests would otherwise fetch helper scripts from the network. -->
            <APPROVALTESTS_DISABLE_SCRIPT_DOWNLOADS>1</APPROVALTESTS_DISABLE_SCRIPT_DOWNLOADS>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
