<frame name="Theft">
  <FE name="Perpetrator" coreType="Core"/>
  <FE name="Goods" coreType="Core"/>
  <FE name="Victim" coreType="Core"/>
  <FE name="Time" coreType="Peripheral"/>
  <FE name="Place" coreType="Peripheral"/>
  <lexUnit name="steal.v"/>
</frame>
