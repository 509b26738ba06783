<quiz>
<question type="category"><category><text>$course$/top/A</text></category></question>
<question type="multichoice"><questiontext format="html"><text><![CDATA[x<sup>2</sup><img src="@@PLUGINFILE@@/a.png">]]></text><file name="a.png">iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNITEoGAAJOASfAYZ4ZAAAAAElFTkSuQmCC</file></questiontext><single>false</single><answer fraction="50"><text>a</text></answer><answer fraction="0"><text>b</text></answer></question>
<question type="numerical"><questiontext><text>N</text></questiontext><answer fraction="100"><text>5</text><tolerance>1</tolerance></answer></question>
<question type="truefalse"><questiontext format="markdown"><text>*T*</text></questiontext><answer fraction="100"><text>true</text></answer></question>
<question type="shortanswer"><questiontext><text>S</text></questiontext><answer fraction="100"><text>s</text></answer></question>
</quiz>
