<layout>
  <group name="Canvas">
    <input name="IDInput"/>
    <button name="type"/>
    <button name="Self"/>
    <button name="gen"/>
    <label name="확인"/>
    <label name="1st"/>
    <label name="x²"/>
    <label name="-"/>
    <checkbox name="keep-me"/>
    <panel name="Keep_Me">
      <slider name="IDInput"/>
    </panel>
    <sprite name="Hero">
      <light name="Sun" direction="0 0 1"/>
    </sprite>
  </group>
</layout>
